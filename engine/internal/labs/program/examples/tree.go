package examples

// Tree builds a binary search tree.
var Tree = Example{
	Source: `#include <iostream>
using namespace std;

struct Node {
    int key;
    Node* left = nullptr;
    Node* right = nullptr;
    Node(int k) : key(k) {}
};

class BinarySearchTree {
public:
    void Insert(int key) { _root = Insert(_root, key); }
    void Print() { Inorder(_root); }
private:
    Node* Insert(Node* node, int key) {
        if (node == nullptr) return new Node(key);
        if (key < node->key) node->left = Insert(node->left, key);
        else node->right = Insert(node->right, key);
        return node;
    }
    void Inorder(Node* node) {
        if (node == nullptr) return;
        Inorder(node->left);
        cout << node->key << " ";
        Inorder(node->right);
    }
    Node* _root = nullptr;
};

int main() {
    BinarySearchTree bst;
    int keys[] = { 50, 30, 24, 5, 28, 45, 98, 52, 60 };
    for (int k : keys) bst.Insert(k);
    bst.Print();
}
`,
}
