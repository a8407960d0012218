#include <algorithm>
#include <cstring>
#include <iostream>
#include <string>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

const int N = 4;
int zeros[N + 1], board[3][N], big[1000001];
bool seen[2][3][4];
const int dx[] = {0, 1, 0, -1};

int sum(const int items[], int count) {
    int total = 0;
    for (int i = 0; i < count; i++) total += items[i];
    return total;
}

void mark(int grid[][N], int row, int column) { grid[row][column] = 9; }

int main() {
    SHOW(zeros[N]);
    SHOW(big[1000000]);
    SHOW(sizeof(dx) / sizeof(dx[0]));
    SHOW(size(dx));
    int a[5] = {3, 1};
    SHOW(a[1]);
    SHOW(a[4]);
    a[a[0]] = 7;
    a[1]++;
    SHOW(sum(a, 5));
    SHOW(sum(a + 1, 3));
    for (int& item : a) item *= 2;
    SHOW(a[3]);
    SHOW(end(a) - begin(a));
    int grid[2][3] = {{1, 2, 3}, {4}};
    SHOW(grid[1][0]);
    SHOW(grid[1][2]);
    SHOW(sizeof grid);
    SHOW(sizeof grid[0]);
    SHOW(sum(grid[0], 3));
    int flat[][2] = {1, 2, 3, 4, 5, 6};
    SHOW(flat[2][0]);
    for (auto& row : flat) cout << "row sum = " << row[0] + row[1] << '\n';
    swap(grid[0], grid[1]);
    SHOW(grid[0][0]);
    mark(board, 2, 3);
    SHOW(board[2][3]);
    int saved[3][N];
    memcpy(saved, board, sizeof board);
    memset(board, -1, sizeof(board));
    SHOW(saved[2][3]);
    SHOW(board[1][1]);
    memset(a, 0x3f, sizeof a);
    SHOW(a[2]);
    // Judge programs fill across rows, relying on their being contiguous.
    fill(&board[0][0], &board[2][N], 5);
    SHOW(board[2][3]);
    fill(board[0], board[0] + 2 * N, 6);
    SHOW(board[1][3] * 10 + board[2][0]);
    memset(seen[1], true, sizeof seen[1]);
    SHOW(seen[0][2][3]);
    SHOW(seen[1][2][3]);
    char word[8] = "grid", rows[2][4] = {"#.#", "..."};
    SHOW(word);
    SHOW((int)word[7]);
    SHOW(rows[0]);
    SHOW("NESW"[2]);
    string names[3] = {"ann", "bob"};
    SHOW(names[1][2]);
    SHOW(names[2].empty());
    int n = sum(dx, 2) + 2;
    int variable[n][n + 1];
    variable[2][3] = 8;
    SHOW(variable[2][3]);
    SHOW(sizeof variable);
}
