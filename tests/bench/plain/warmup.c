#include <stdio.h>

int is_ordered(int *a, int n) {
    for (int i = 0; i < n - 1; i++)
        if (a[i] > a[i + 1]) return 0;
    return 1;
}

int main(void) {
    int n = 0;
    int a[26];
    scanf(" N = %i :", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++) printf(" %d", a[i]);
    puts("");
    for (int i = 0; i < 2 * n + 1; i++) putchar('-');
    puts("");
    for (int i = 0; i < n; i++) printf(" %c", 'A' + i);
    puts("");
    puts(is_ordered(a, n) ? "Is in order!" : "Is not in order!");
}
