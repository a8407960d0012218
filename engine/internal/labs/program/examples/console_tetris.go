package examples

// ConsoleTetris sleeps between its frames, and prints only the tiles that have changed.
var ConsoleTetris = Example{
	IsC: true,
	Source: `#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>

#define ROWS 18
#define COLUMNS 10
enum { UP = 72, LEFT = 75, RIGHT = 77, DOWN = 80 };

// Each piece lies in a square of its side, row by row.
const char *SHAPES[7] = {
    "....####........", "####", ".#.###...", ".####....",
    "##..##...", "#..###...", "..####...",
};
const int SIDES[7] = { 4, 2, 3, 3, 3, 3, 3 };
const WORD COLOURS[8] = { 8, 11, 14, 13, 10, 12, 9, 6 };

typedef struct { int kind, turns, x, y; } Piece;

int well[ROWS][COLUMNS]; // 0, or a piece's kind plus 1
Piece piece;
int next, lines;

void moveTo(int x, int y, WORD colour) {
    HANDLE screen = GetStdHandle(STD_OUTPUT_HANDLE);
    COORD place = { 2 * x, y }; // a tile is two columns wide
    SetConsoleCursorPosition(screen, place);
    SetConsoleTextAttribute(screen, colour);
}

void drawTile(int x, int y, int tile) {
    moveTo(x + 1, y, COLOURS[tile]);
    printf(tile ? "■" : " .");
}

int hasBlock(Piece p, int x, int y) {
    int side = SIDES[p.kind];
    for (int i = 0; i < p.turns; i++) {
        int was = x;
        x = y;
        y = side - 1 - was;
    }
    return SHAPES[p.kind][y * side + x] == '#';
}

int fits(Piece p) {
    for (int y = 0; y < SIDES[p.kind]; y++)
        for (int x = 0; x < SIDES[p.kind]; x++) {
            int column = p.x + x, row = p.y + y;
            if (!hasBlock(p, x, y)) continue;
            if (column < 0 || column >= COLUMNS || row >= ROWS) return 0;
            if (well[row][column]) return 0;
        }
    return 1;
}

void drawPiece(Piece p, int tile) {
    for (int y = 0; y < SIDES[p.kind]; y++)
        for (int x = 0; x < SIDES[p.kind]; x++)
            if (hasBlock(p, x, y)) drawTile(p.x + x, p.y + y, tile);
}

void drawAll(void) {
    for (int y = 0; y <= ROWS; y++)
        for (int x = -1; x <= COLUMNS; x++) {
            if (y < ROWS && x >= 0 && x < COLUMNS) {
                drawTile(x, y, well[y][x]);
            } else {
                moveTo(x + 1, y, 7);
                printf("□");
            }
        }
    moveTo(COLUMNS + 3, 1, 15);
    printf("NEXT");
    for (int y = 3; y < 5; y++) {
        moveTo(COLUMNS + 3, y, 7);
        printf("        ");
    }
    drawPiece((Piece){ next, 0, COLUMNS + 2, 3 }, next + 1);
    moveTo(COLUMNS + 3, 7, 15);
    printf("LINES %d", lines);
}

int tryMove(int across, int down, int turns) {
    Piece moved = { piece.kind, (piece.turns + turns) % 4, piece.x + across, piece.y + down };
    if (!fits(moved)) return 0;
    drawPiece(piece, 0);
    piece = moved;
    drawPiece(piece, piece.kind + 1);
    return 1;
}

void clearLines(void) {
    for (int y = 0; y < ROWS; y++) {
        int filled = 0;
        for (int x = 0; x < COLUMNS; x++) filled += well[y][x] != 0;
        if (filled < COLUMNS) continue;
        for (int above = y; above >= 0; above--)
            for (int x = 0; x < COLUMNS; x++)
                well[above][x] = above > 0 ? well[above - 1][x] : 0;
        lines++;
    }
}

void spawn(void) {
    piece = (Piece){ next, 0, (COLUMNS - SIDES[next]) / 2, 0 };
    next = rand() % 7;
    drawAll();
    drawPiece(piece, piece.kind + 1);
}

void fall(void) {
    if (tryMove(0, 1, 0)) return;
    for (int y = 0; y < SIDES[piece.kind]; y++)
        for (int x = 0; x < SIDES[piece.kind]; x++)
            if (hasBlock(piece, x, y)) well[piece.y + y][piece.x + x] = piece.kind + 1;
    clearLines();
    spawn();
}

void takeKey(void) {
    int key = _getch();
    if (key == ' ') {
        while (tryMove(0, 1, 0)) continue;
        fall();
    }
    if (key != 224) return;
    key = _getch();
    if (key == LEFT) tryMove(-1, 0, 0);
    if (key == RIGHT) tryMove(1, 0, 0);
    if (key == UP) tryMove(0, 0, 1);
    if (key == DOWN) fall();
}

int main(void) {
    CONSOLE_CURSOR_INFO hidden = { 1, FALSE };
    SetConsoleCursorInfo(GetStdHandle(STD_OUTPUT_HANDLE), &hidden);
    srand((unsigned)time(NULL));
    next = rand() % 7;
    spawn();
    clock_t fell = clock();
    while (fits(piece)) {
        Sleep(16);
        if (_kbhit()) takeKey();
        if (clock() - fell >= 6000 / (10 + lines)) {
            fell = clock();
            fall();
        }
    }
    moveTo(COLUMNS + 3, 9, 12);
    printf("GAME OVER");
}
`,
}
