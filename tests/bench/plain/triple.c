#include <stdio.h>

int main(void) {
    int a[10];
    int count = 0;
    int next = 0;
    int run = -1;
    puts("Enter some numbers:");
    while (count < 10 && scanf("%d", &next) == 1 && next != 0) {
        a[count] = next;
        count += 1;
    }
    for (int i = 0; i + 2 < count && run < 0; i++)
        if (a[i + 1] == a[i] + 1 && a[i + 2] == a[i + 1] + 1) run = i;
    puts(run >= 0 ? "run found" : "no run");
    for (int i = 0; run >= 0 && i < count; i++)
        if (i < run || i > run + 2) printf("%d\n", a[i]);
}
