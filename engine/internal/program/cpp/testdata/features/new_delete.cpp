#include <iostream>
#include <string>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

struct Node {
    int key;
    Node *left = nullptr, *right = nullptr;
    Node(int key) : key(key) {}
    ~Node() {
        delete left;
        delete right;
        cout << "delete node " << key << '\n';
    }
};

void insert(Node*& root, int key) {
    if (!root) root = new Node(key);
    else insert(key < root->key ? root->left : root->right, key);
}

int made;
struct Numbered {
    int id = ++made;
    ~Numbered() { cout << "delete item " << id << '\n'; }
};

struct Cell { int value; Cell* next; };

int main() {
    int* one = new int(5);
    int* zero = new int();
    SHOW(*one + *zero);
    delete one;
    delete zero;
    int n = 3;
    int* items = new int[n]{1, 2};
    SHOW(items[2]);
    int* grown = new int[n * 2]();
    for (int i = 0; i < n; i++) grown[i] = items[i];
    delete[] items;
    SHOW(grown[1] + grown[5]);
    delete[] grown;
    int** grid = new int*[n];
    for (int i = 0; i < n; i++) grid[i] = new int[i + 1]{};
    grid[2][2] = 8;
    SHOW(grid[2][2] + grid[1][1]);
    for (int i = 0; i < n; i++) delete[] grid[i];
    delete[] grid;
    int (*rows)[2] = new int[n][2]{{1, 2}, {3, 4}};
    SHOW(rows[1][0]);
    delete[] rows;
    string* words = new string[2];
    words[1] += "heap";
    SHOW(words[0] + words[1]);
    delete[] words;
    Cell* head = new Cell{1, new Cell()};
    SHOW(head->next->next == nullptr);
    delete head->next;
    delete head;
    delete[] new Numbered[3];
    Node* root = nullptr;
    for (int key : {5, 2, 8, 3}) insert(root, key);
    SHOW(root->left->right->key);
    delete root;
}
