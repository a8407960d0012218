#include <iostream>
#include <regex>
#include <string>
using namespace std;

int main() {
    regex signal("(100+1+|01)+");
    for (string text : {"10010111", "0110001011001", ""}) cout << regex_match(text, signal) << '\n';
    string line = "x=12, y=345, oo";
    smatch found;
    for (string rest = line; regex_search(rest, found, regex(R"((\w)=(\d+))")); rest = found.suffix()) {
        string name = found[1];
        cout << name << ' ' << stoi(found[2]) << ' ' << found.position(2) << ' ' << (found[1] == "x") << '\n';
    }
    regex word("[a-z]+");
    for (sregex_iterator at(line.begin(), line.end(), word), end; at != end; ++at) cout << at->str() << at->position() << '\n';
    cout << regex_replace(line, regex("(.)=(\\d*)"), "$2$$$1") << '\n';
    cout << regex_replace(line, regex("(o)\\1|\\x20"), "_") << '\n';
    try {
        regex open("(a");
    } catch (const regex_error&) {
        cout << "not well formed\n";
    }
}
