#include <stdio.h>

int main(void) {
    int numbers[10];
    int count = 0;
    int next = 0;
    puts("Enter some numbers:");
    while (count < 10 && scanf("%d", &next) == 1 && next != 0) {
        numbers[count] = next;
        count += 1;
    }
    for (int i = 0; i < count; i++)
        if (numbers[i] % 2 == 0) printf("%d\n", numbers[i]);
    for (int i = 0; i < count; i++)
        if (numbers[i] % 2 != 0) printf("%d\n", numbers[i]);
}
