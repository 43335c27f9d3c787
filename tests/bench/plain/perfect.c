#include <stdio.h>

int main(void) {
    int n = 0;
    int sum = 0;
    puts("Please enter an integer:");
    scanf("%d", &n);
    for (int d = 1; d <= n / 2; d++)
        if (n % d == 0) sum += d;
    puts(sum == n ? "It is perfect." : "It is not perfect.");
}
