#include <cstdlib>
#include <iostream>
#include <stack>
using namespace std;
int a[3], after[3];
stack<int> st;

void fall(int n) {
    a[n] = n + 1;
    if (n == 2) {
        const int* beyond = &a[3];
        cout << (beyond != nullptr) << flush;
        abort();
    }
    fall(n + 1);
}

int main() {
    ios::sync_with_stdio(false);
    st.push(4);
    fall(0);
}
