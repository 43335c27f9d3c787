/* The benchmark keeps a line that ends in a comment only for the programs that it names. */
#include <stdio.h>
#include <string.h>

int n, a[26];

void draw(void) {
    for (int i = 0; i < n; i++) printf(" %d", a[i]); // basic
    puts(""); // basic
    int top = 0; // graphic readgraphic
    for (int i = 0; i < n; i++) top = a[i] > top ? a[i] : top; // graphic readgraphic
    for (int height = top; height > 0; height--, puts("")) // graphic readgraphic
        for (int i = 0; i < n; i++) printf(a[i] >= height ? " #" : "  "); // graphic readgraphic
    puts("-----");
    for (int i = 0; i < n; i++) printf(" %c", 'A' + i);
    puts("");
}

int is_ordered(void) {
    for (int i = 0; i < n - 1; i++)
        if (a[i] > a[i + 1]) return 0;
    return 1;
}

void swap(int x, int y) {
    int held = a[x];
    a[x] = a[y];
    a[y] = held;
}

int main(void) {
    char word[BUFSIZ], x, y;
    int k, points = 0, moves = 0;
    FILE *from = stdin;
    puts("Welcome to PutInOrder!");
    scanf("%s", word);
    if (strcmp(word, "N") != 0) fscanf(from = fopen(word, "r"), "%s", word); // graphic readgraphic
    fscanf(from, " = %d :", &n); // basic graphic
    for (int i = 0; i < n; i++) fscanf(from, "%d", &a[i]); // basic graphic
    fscanf(from, " = %d", &n); // readgraphic
    while (fgets(word, sizeof word, from) && !strchr(word, 'A')) // readgraphic
        for (int i = 0; word[i]; i++) // readgraphic
            if (word[i] == '#') a[i / 2] += 1; // readgraphic
    draw();
    while (!is_ordered()) {
        puts("command:");
        if (scanf("%s", word) != 1) return 0;
        if (strcmp(word, "swap") == 0) {
            scanf(" %c %c", &x, &y);
            swap(x - 'A', y - 'A');
            points += 3;
            moves += 1;
        } else if (strcmp(word, "reverse") == 0) {
            scanf(" %c %c", &x, &y);
            for (int i = x - 'A', j = y - 'A'; i < j; i++, j--) swap(i, j);
            points += 2;
            moves += 1;
        } else if (strcmp(word, "cycleleft") == 0) { // graphic readgraphic
            scanf("%d", &k); // graphic readgraphic
            for (int turn = 0; turn < k; turn++) // graphic readgraphic
                for (int i = 1; i < n; i++) swap(i - 1, i); // graphic readgraphic
            points += 1; // graphic readgraphic
            moves += 1; // graphic readgraphic
        } else {
            puts("Unknown move");
        }
        draw();
    }
    printf("%d points! (%d moves)\n", points, moves);
}
