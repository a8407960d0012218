#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

void describe(ostream& out, int n) { out << '<' << n << '>'; }

int main() {
    stringstream words("  one two\tthree ");
    for (string word; words >> word;) cout << "word [" << word << "]\n";
    istringstream fields("a,,b c,");
    for (string field; getline(fields, field, ',');) cout << "field [" << field << "]\n";
    int hour, minute;
    char colon;
    istringstream("09:05") >> hour >> colon >> minute;
    SHOW(hour * 60 + minute);
    stringstream mixed("12abc 3.5 ff 100-20");
    int n, m;
    string rest;
    double real;
    mixed >> n >> rest >> real;
    SHOW(n);
    SHOW(rest);
    SHOW(real);
    mixed >> hex >> n >> dec;
    SHOW(n);
    mixed >> n >> m;
    SHOW(m);
    SHOW(mixed.eof());
    SHOW(mixed.fail());
    mixed.str("77");
    SHOW(bool(mixed >> n));
    mixed.clear();
    SHOW(bool(mixed >> n));
    SHOW(n);
    istringstream huge("99999999999");
    SHOW(bool(huge >> n));
    SHOW(n);
    ostringstream out;
    out << setw(3) << setfill('0') << 7 << ' ' << fixed << setprecision(1) << 2.25;
    describe(out, 4);
    SHOW(out.str());
    SHOW(2.25);
    out.str("");
    out << "fresh";
    SHOW(out.str());
    stringstream both;
    both << 12 << 34 << ' ' << 5;
    both >> n;
    SHOW(n);
    SHOW(both.str());
    stringstream overwritten("abcdef");
    overwritten << "XY";
    SHOW(overwritten.str());
}
