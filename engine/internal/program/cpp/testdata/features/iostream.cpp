#include <iostream>
#include <limits>
#include <string>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    cout.tie(nullptr);
    int a, b;
    long long big;
    double real;
    char c, word[16];
    string s;
    cin >> a >> b >> big >> real;
    SHOW(a);
    SHOW(b);
    SHOW(big);
    SHOW(real);
    cin >> a >> c >> b;
    cout << "number, char, number = " << a << ' ' << c << ' ' << b << endl;
    cin >> s >> word;
    SHOW(s);
    SHOW(word);
    getline(cin, s);
    cout << "getline after >> = [" << s << "]\n";
    getline(cin, s);
    cout << "whole line = [" << s << "]\n";
    cin >> a;
    cin.ignore();
    getline(cin, s, ',');
    cout << "up to a comma = [" << s << "]\n";
    cin.getline(word, sizeof word);
    cout << "cin.getline = [" << word << "]\n";
    getline(cin >> ws, s);
    cout << "after ws = [" << s << "]\n";
    SHOW(cin.peek());
    SHOW(cin.get());
    cin.get(c);
    SHOW(c);
    cin.unget();
    SHOW((char)cin.get());
    SHOW(bool(cin >> a));
    SHOW(a);
    SHOW(cin.fail());
    SHOW(cin.eof());
    cin >> s;
    cout << "a failed stream reads nothing = " << s << '\n';
    cin.clear();
    cin.ignore(numeric_limits<streamsize>::max(), '\n');
    bool flag;
    cin >> flag;
    SHOW(flag);
    while (cin >> a && a != 0) cout << "until zero " << a << '\n';
    while (cin >> a >> b) cout << "until the end " << a + b << '\n';
    SHOW(cin.eof());
    SHOW(!cin);
    SHOW(cin.get() == EOF);
    cout << "put and write = " << flush;
    cout.put('x').write("yz!", 2) << endl;
}
