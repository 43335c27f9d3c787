#include <stdio.h>
#include <string.h>

int main(void) {
    char text[BUFSIZ];
    puts("Please enter a string:");
    fgets(text, sizeof text, stdin);
    int length = strlen(text) - 1;
    for (int i = 0; i < length; i++) {
        for (int j = 0; j < i; j++) putchar(' ');
        printf("%c\n", text[i]);
    }
}
