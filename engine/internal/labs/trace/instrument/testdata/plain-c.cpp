#include <stdio.h>
using namespace std;
int max, left, right, time, queue[100], front, rear, stack[10], top = -1, size, data[4], next[3], index, random_;
char board[3][4], s[20];
long long abs(long long x) { return x < 0 ? -x : x; }
void swap(int *a, int *b) { int t; t = *a; *a = *b; *b = t; }
int len(char *p) { int n = 0; while (*p++) n++; return n; }
void hanoi(int n, char a, char b, char c) { if (!n) return; hanoi(n-1,a,c,b); printf("%c%c ", a, c); hanoi(n-1,b,a,c); }
unsigned long long fact(unsigned n) { return n ? n * fact(n-1) : 1; }
int main(void) {
  int i, j; static int z[3]; long double ld[2] = {0.5}; unsigned char u[2] = {200}; int (*p)[2] = 0; int *q = data, **qq = &q;
  for (i = 0; i < 3; i++) sprintf(board[i], "%d.#", i);
  sprintf(s, "hi there");
  for (i = 0; s[i]; i++) { queue[rear++] = s[i]; stack[++top] = i; if (max < s[i]) max = s[i]; }
  swap(&queue[0], &queue[1]); q[1] = 4; qq[0][2] = 5; *q = 3; *(data + 3) = 7; z[1] = sizeof(z) / sizeof(int); ld[1] = 1.0/3; u[1]++;
  printf("%c", board[0][i - 4]);
  hanoi(2, 'A', 'B', 'C');
  printf("%d %d %lld %llu %s %d %d\n", max, len(s), abs(-5LL), fact(20), board[1], data[2], !p);
}
