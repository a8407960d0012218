#import <iostream>
#include <vector>
using namespace std;

int main() {
    vector<bool> v(4);
    auto last = v.back();
    auto first = v.front();
    auto second = v.at(1);
    auto again = first;
    last = true, again = true, v[1] = true;
    cout << v[0] << second << v[2] << v[3] << '\n';

    auto cell = [&](int i) { return v[i]; };
    cell(2) = true;
    auto held = cell(0);
    bool copy = cell(0);
    v[0] = false;
    cout << v[2] << held << copy << '\n';

    const vector<bool>& fixed = v;
    auto value = fixed.back();
    auto own = [=](int i) {
        if (i < 0) return false;
        return v[i];
    };
    v[3] = false;
    cout << value << own(3) << own(-1) << '\n';
}
