#include <cstring>
#include <iostream>
#include <string>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int main() {
    SHOW((int)'\n');
    SHOW((int)'\t');
    SHOW((int)'\r');
    SHOW((int)'\0');
    SHOW((int)'\033');
    SHOW((int)'\x1b');
    SHOW((int)'\xe0');
    SHOW('\'');
    SHOW('"');
    SHOW("quote \" and backslash \\");
    SHOW("\101\x42" "C");
    SHOW("// not /* a comment */");
    SHOW(1 /* a comment */ + 2);
    SHOW(sizeof "a\0b");
    SHOW(strlen("a\0b"));
    cout << "raw = " << R"(\n "as typed")" << '\n';
    cout << "raw with a delimiter = " << R"end(a)"b)end" << '\n';
    cout << "spliced = one \
line\n";
    string 이름 = "미로"; // 한글 주석
    cout << "Korean name = " << 이름 << '\n';
    cout << "bytes in two syllables = " << 이름.size() << '\n';
    cout << "first syllable = " << 이름.substr(0, 3) << '\n';
    cout << "first byte = " << (int)이름[0] << '\n';
    cout << "Hangul sorts after ASCII = " << (이름 > "z") << '\n';
    cout << "universal name = " << "\u25A0" << '\n';
}
