#include <iostream>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

struct Point { int x, y; };
struct Segment { Point from, to; };
struct Board { int cells[2][2]; } shared;
struct Student {
    string name;
    vector<int> scores;
    int year = 1;
};
typedef struct { char tag; double weight; short count; } Padded;
struct { int hits; } stats[2];

Point shifted(Point p) {
    p.x += 10;
    return p;
}

Point middle(const Segment& s) { return {(s.from.x + s.to.x) / 2, (s.from.y + s.to.y) / 2}; }

int main() {
    Point a = {1, 2}, b = a;
    b.x = 5;
    SHOW(a.x);
    SHOW(b.x + b.y);
    SHOW(shifted(a).x);
    SHOW(a.x);
    a = {a.y, a.x};
    SHOW(a.x * 10 + a.y);
    Segment s = {{0, 0}, {4, 6}};
    SHOW(middle(s).y);
    Point* end = &s.to;
    s = {{1, 1}, {8, 9}};
    SHOW(end->x);
    swap(s.from, s.to);
    SHOW(end->x);
    Board copy = shared;
    copy.cells[1][1] = 4;
    SHOW(shared.cells[1][1]);
    shared = copy;
    SHOW(shared.cells[1][1]);
    Student ann = {"ann", {90, 80}}, twin = ann;
    twin.scores.push_back(70);
    twin.name[0] = 'A';
    SHOW(ann.name);
    SHOW(ann.scores.size());
    SHOW(twin.year);
    Point corners[3] = {{1, 2}, {3, 4}};
    corners[2] = corners[0];
    corners[0].y = 0;
    SHOW(corners[2].y);
    vector<Point> path;
    path.push_back(a);
    path.push_back({7, 8});
    path.push_back(Point{9, 10});
    path[0].x = 99;
    SHOW(a.x);
    SHOW(path.back().y);
    struct Local { int id; Point where; } local = {3, {4, 5}};
    SHOW(local.where.y);
    SHOW(++stats[1].hits);
    SHOW(sizeof(Segment));
    SHOW(sizeof(Padded));
}
