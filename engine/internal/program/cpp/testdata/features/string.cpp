#include <algorithm>
#include <cctype>
#include <iostream>
#include <string>
#include <string_view>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int main() {
    string s = "hello world";
    SHOW(s.size());
    SHOW(s.length());
    SHOW(s[1]);
    SHOW(s.at(4));
    SHOW((int)s[s.size()]);
    SHOW(s.front());
    SHOW(s.back());
    SHOW(s.c_str() + 6);
    SHOW(s.substr(6));
    SHOW(s.substr(1, 3));
    SHOW(s.substr(9, 100));
    SHOW(s.substr(11).empty());
    SHOW(s.find('o'));
    SHOW(s.find("o", 5));
    SHOW(s.find("xyz") == string::npos);
    SHOW(s.find('z') == -1);
    SHOW(s.rfind('l'));
    SHOW(s.find_first_of("ow"));
    SHOW(s.find_last_of("eh"));
    SHOW(s.find_first_not_of("hel"));
    SHOW(s.find_last_not_of("dl"));
    SHOW(s.starts_with("he"));
    SHOW(s.ends_with('x'));
    SHOW(s == "hello world");
    SHOW("hello" < s);
    SHOW(string("10") < string("9"));
    SHOW(s.compare("help") < 0);
    SHOW(s.compare(6, 5, "world"));
    SHOW('[' + s + "]");
    SHOW(string(s.rbegin(), s.rend()));
    SHOW(string(s, 2, 3));
    SHOW(string("abcdef", 2));
    SHOW(string_view(s).substr(3, 2));
    s = 'a';
    SHOW(s += "bc");
    SHOW(s += '0' + 4);
    SHOW(s.append(2, '!'));
    SHOW(s.append("xyz", 1));
    SHOW(s.insert(1, "--"));
    SHOW(s.insert(0, 2, '0'));
    SHOW(s.erase(3, 2));
    SHOW(s.erase(6));
    SHOW(s.replace(0, 2, "ONE"));
    SHOW(*s.erase(s.begin()));
    s.insert(s.begin(), '>');
    s.pop_back();
    s.push_back('?');
    s.resize(9, '.');
    SHOW(s);
    transform(s.begin(), s.end(), s.begin(), ::toupper);
    SHOW(s);
    sort(s.begin(), s.end());
    SHOW(s);
    SHOW(s.assign(3, 'z'));
    s.clear();
    SHOW(s.empty());
    SHOW(to_string(-42));
    SHOW(to_string(1LL << 40));
    SHOW(to_string(2.5));
    SHOW(to_string('a'));
    SHOW(stoi("  -012abc"));
    SHOW(stoi("1011", nullptr, 2));
    SHOW(stoll("9000000000"));
    SHOW(stoull("ff", 0, 16));
    SHOW(stod("1.5e2"));
    size_t used;
    SHOW(stol("12:30", &used));
    SHOW(used);
}
