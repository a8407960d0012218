#include <cstdlib>
#include <iostream>
#include <stack>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;
int pipe[2][2], link, signal, raise; // names that <csignal> would take
stack<int> st;
vector<vector<int>> rows(2, vector<int>(2));

int main() {
    string how;
    cin >> how;
    for (int i = 0; how[i]; i++) cout << how[i] << flush;
    if (how == "top") cout << st.top();
    if (how == "row") cout << rows[900000000][0];
    if (how == "abort") abort();
    if (how == "throw") throw runtime_error("two\nlines");
    if (how == "number") throw 1;
    if (how == "before") cout << pipe[1][link - 1];
}
