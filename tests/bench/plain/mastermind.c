#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int secret[3], guess[3];
    int count = 0;
    srand(time(NULL));
    for (int i = 0; i < 3; i++) secret[i] = rand() % 4 + 1;
    for (;;) {
        int right = 0, present = 0;
        for (int i = 0; i < 3; i++)
            if (scanf("%d", &guess[i]) != 1) return 0;
        count += 1;
        for (int i = 0; i < 3; i++) {
            int found = 0;
            if (guess[i] == secret[i]) right += 1;
            for (int j = 0; j < 3; j++)
                if (guess[i] == secret[j]) found = 1;
            present += found;
        }
        if (right == 3) break;
        printf("%d in the right slot, %d somewhere\n", right, present);
    }
    printf("It took you %d guesses.\n", count);
}
