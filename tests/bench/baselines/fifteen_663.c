/* The textbook optimal 15-puzzle solver (Korf and Felner, 2002), as a yardstick:
 * IDA* over additive 6-6-3 pattern databases, with the mirror-image look-up.
 *
 *   cc -O2 -o fifteen_663 fifteen_663.c
 *   echo 1 10 15 4 13 6 3 8 2 9 12 7 14 5 0 11 | ./fifteen_663
 *
 * Reads solvable boards (16 numbers, 0 for the gap) and prints each one's fewest
 * moves. The seconds spent on tables and on search go to standard error.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { GROUPS = 3, UNSEEN = 255 };
static const int SIZE[GROUPS] = {6, 6, 3};
static const int TILES[GROUPS][6] = {{1, 5, 6, 9, 10, 13}, {7, 8, 11, 12, 14, 15}, {2, 3, 4}};

static uint8_t *table[GROUPS]; /* indexed by the group's cells, four bits a tile */
static int group_of[16], shift_of[16], degree[16], beside[16][4], board[16];
static uint32_t key[GROUPS], mirror_key[GROUPS];

static int mirror_cell(int cell) { return cell % 4 * 4 + cell / 4; }
static int mirror_tile(int tile) { return mirror_cell(tile - 1) + 1; }

/* The cells that the gap reaches without moving a tile of the group. */
static unsigned region(unsigned from, unsigned open) {
    for (unsigned before = 0; before != from;) {
        before = from;
        from |= (from << 4 | from >> 4 | (from & 0x7777) << 1 | (from & 0xeeee) >> 1) & open;
    }
    return from;
}

static void build(int g) {
    size_t entries = (size_t)1 << 4 * SIZE[g], head = 0, tail = 0;
    uint16_t *seen = calloc(entries, sizeof *seen);
    uint32_t *queue = malloc(entries * 4 * sizeof *queue), start = 0;
    unsigned open = 0xffff;
    table[g] = memset(malloc(entries), UNSEEN, entries);
    for (int i = 0; i < SIZE[g]; i++) {
        group_of[TILES[g][i]] = g, shift_of[TILES[g][i]] = 4 * i;
        start |= (TILES[g][i] - 1) << 4 * i, open ^= 1 << (TILES[g][i] - 1);
    }
    table[g][start] = 0, seen[start] = region(1 << 15, open), queue[tail++] = start << 4 | 15;
    for (int depth = 1; head < tail; depth++)
        for (size_t end = tail; head < end; head++) {
            uint32_t at = queue[head] >> 4;
            open = 0xffff;
            for (int i = 0; i < SIZE[g]; i++) open ^= 1 << (at >> 4 * i & 15);
            unsigned gap = region(1 << (queue[head] & 15), open);
            for (int i = 0; i < SIZE[g]; i++)
                for (int from = at >> 4 * i & 15, n = 0; n < degree[from]; n++) {
                    int to = beside[from][n];
                    uint32_t next = at ^ (from ^ to) << 4 * i;
                    if (!(gap >> to & 1) || seen[next] >> from & 1) continue;
                    seen[next] |= region(1 << from, open ^ 1 << from ^ 1 << to);
                    if (table[g][next] == UNSEEN) table[g][next] = depth;
                    queue[tail++] = next << 4 | from;
                }
        }
    free(seen), free(queue);
}

static void toggle(int tile, int cells, int mirror_cells) {
    key[group_of[tile]] ^= cells << shift_of[tile];
    mirror_key[group_of[mirror_tile(tile)]] ^= mirror_cells << shift_of[mirror_tile(tile)];
}

static int estimate(const uint32_t *k) { return table[0][k[0]] + table[1][k[1]] + table[2][k[2]]; }

static int search(int gap, int came_from, int left) {
    int h = estimate(key);
    if (h > left || estimate(mirror_key) > left) return 0;
    if (h == 0) return 1;
    for (int n = 0; n < degree[gap]; n++) {
        int from = beside[gap][n], tile = board[from];
        if (from == came_from) continue;
        board[gap] = tile, toggle(tile, from ^ gap, mirror_cell(from) ^ mirror_cell(gap));
        if (search(from, gap, left - 1)) return 1;
        board[from] = tile, toggle(tile, from ^ gap, mirror_cell(from) ^ mirror_cell(gap));
    }
    return 0;
}

static int read_board(int *gap) {
    memset(key, 0, sizeof key), memset(mirror_key, 0, sizeof mirror_key);
    for (int cell = 0; cell < 16; cell++) {
        if (scanf("%d", &board[cell]) != 1) return 0;
        if (board[cell]) toggle(board[cell], cell, mirror_cell(cell));
        else *gap = cell;
    }
    return 1;
}

int main(void) {
    for (int a = 0; a < 16; a++)
        for (int b = 0; b < 16; b++)
            if (abs(a / 4 - b / 4) + abs(a % 4 - b % 4) == 1) beside[a][degree[a]++] = b;
    for (int g = 0; g < GROUPS; g++) build(g);
    clock_t built = clock();
    for (int gap = 0; read_board(&gap);) {
        int moves = estimate(key);
        while (!search(gap, -1, moves)) moves += 2;
        printf("%d\n", moves);
    }
    fprintf(stderr, "tables %.3f search %.3f\n", (double)built / CLOCKS_PER_SEC,
            (double)(clock() - built) / CLOCKS_PER_SEC);
}
