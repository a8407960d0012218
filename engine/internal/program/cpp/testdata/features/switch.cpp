#include <iostream>
#include <string>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

enum class Light { Red, Green };
constexpr int Escape = 27;

int days(int month) {
    switch (month) {
    case 2: return 28;
    case 4: case 6: case 9: case 11: return 30;
    default: return 31;
    }
}

string fall(int n) {
    string path;
    switch (n) {
    case 1: path += 'a';
    default: path += 'd'; [[fallthrough]];
    case 2: path += 'b'; break;
    case -3: path += 'c';
    }
    return path;
}

int classify(long long key) {
    switch (key) {
    case Escape: return 1;
    case 'a' ... 'z': return 2;
    case 1LL << 40: return 3;
    }
    return 0;
}

int main() {
    SHOW(days(2));
    SHOW(days(9));
    SHOW(days(12));
    SHOW(fall(1));
    SHOW(fall(2));
    SHOW(fall(-3));
    SHOW(fall(9));
    SHOW(classify(27));
    SHOW(classify('q'));
    SHOW(classify(1LL << 40));
    SHOW(classify(0));
    for (char c : string("+ *")) {
        switch (c) {
        case ' ': continue;
        case '+': {
            int sum = 3 + 4;
            cout << "block in a case = " << sum << '\n';
            break;
        }
        case '*':
            switch (Light light = Light::Green; light) {
            case Light::Red: cout << "wrong\n"; break;
            case Light::Green: cout << "inner switch\n"; break;
            }
            cout << "break leaves only the inner switch\n";
        }
        cout << "after the switch on " << c << '\n';
    }
    int n = 0;
    switch (n++) {
    case 1: n = 100; break;
    case 0: n += 10; break;
    }
    cout << "subject is evaluated once = " << n << '\n';
}
