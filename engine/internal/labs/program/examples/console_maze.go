package examples

// ConsoleMaze never sleeps: it draws its 625 tiles again and again, and moves by the clock.
var ConsoleMaze = Example{
	Source: `#include <conio.h>
#include <windows.h>
#include <iostream>
using namespace std;

const int SIDE = 25;
const int PACE = 80; // milliseconds for each move
enum Tile { WALL, FLOOR, TRODDEN };
Tile maze[SIDE][SIDE];

const int DY[4] = { -1, 0, 1, 0 }; // up, right, down, left
const int DX[4] = { 0, 1, 0, -1 };
int row, column, heading;
int hand = 1; // a quarter turn: 1 to the right, 3 to the left

void dig(int y, int x) {
    maze[y][x] = FLOOR;
    int first = rand() % 4, turn = rand() % 2 ? 1 : 3;
    for (int i = 0; i < 4; i++) {
        int way = (first + i * turn) % 4;
        int ny = y + 2 * DY[way], nx = x + 2 * DX[way];
        if (ny < 0 || nx < 0 || ny >= SIDE || nx >= SIDE) continue;
        if (maze[ny][nx] != WALL) continue;
        maze[y + DY[way]][x + DX[way]] = FLOOR;
        dig(ny, nx);
    }
}

void begin() {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) maze[y][x] = WALL;
    dig(1, 1);
    row = column = heading = 1;
}

// Turn towards the hand, then away until the way is open.
void walk() {
    heading = (heading + hand) % 4;
    while (maze[row + DY[heading]][column + DX[heading]] == WALL)
        heading = (heading + 4 - hand) % 4;
    maze[row][column] = TRODDEN;
    row += DY[heading];
    column += DX[heading];
}

WORD colourOf(int y, int x) {
    if (y == row && x == column) return 14;
    if (y == SIDE - 2 && x == SIDE - 2) return 10;
    if (maze[y][x] == WALL) return 8;
    return maze[y][x] == TRODDEN ? 1 : 0;
}

void draw(HANDLE screen) {
    SetConsoleCursorPosition(screen, COORD{ 0, 0 });
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            SetConsoleTextAttribute(screen, colourOf(y, x));
            cout << "■";
        }
        cout << "\n";
    }
    SetConsoleTextAttribute(screen, 7);
    cout << (hand == 1 ? "RIGHT" : "LEFT ") << " HAND    arrows: hand    space: new maze";
}

int main() {
    HANDLE screen = GetStdHandle(STD_OUTPUT_HANDLE);
    CONSOLE_CURSOR_INFO hidden = { 1, FALSE };
    SetConsoleCursorInfo(screen, &hidden);
    srand((unsigned)time(nullptr));
    begin();
    ULONGLONG due = GetTickCount64() + PACE;
    while (true) {
        while (_kbhit()) {
            int key = _getch();
            if (key == ' ') begin();
            if (key == 224) key = _getch();
            if (key == 75) hand = 3;
            if (key == 77) hand = 1;
        }
        if (GetTickCount64() >= due) {
            due += PACE;
            if (row == SIDE - 2 && column == SIDE - 2) begin();
            else walk();
        }
        draw(screen);
    }
}
`,
}
