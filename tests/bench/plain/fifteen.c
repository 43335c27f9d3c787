#include <stdio.h>
#include <stdlib.h>

#define START {1, 10, 15, 4, 13, 6, 3, 8, 2, 9, 12, 7, 14, 5, 0, 11}
int board[16] = START;

void draw(void) {
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 4; column++) {
            int tile = board[4 * row + column];
            printf(tile != 0 ? "%3d" : "   ", tile);
        }
        puts("");
    }
}

int find(int tile) {
    for (int cell = 0; cell < 16; cell++)
        if (board[cell] == tile) return cell;
    return -1;
}

int is_solved(void) {
    for (int cell = 0; cell < 15; cell++)
        if (board[cell] != cell + 1) return 0;
    return 1;
}

int main(void) {
    int tile = 0;
    while (!is_solved()) {
        draw();
        puts("Enter the tile you would like to move:");
        if (scanf("%d", &tile) != 1) return 0;
        int from = find(tile), gap = find(0);
        if (tile < 1 || tile > 15) {
            puts("Invalid tile.");
        } else if (abs(from / 4 - gap / 4) + abs(from % 4 - gap % 4) != 1) {
            puts("I can't move that tile.");
        } else {
            board[gap] = tile;
            board[from] = 0;
        }
    }
    puts("You win!");
}
