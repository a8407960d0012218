#include <bits/stdc++.h>
using namespace std;

void state(const ios& s) { cout << s.eof() << bool(s.rdstate() & ios::failbit) << s.bad() << ' '; }

void show(const string& name) {
    ifstream in(name);
    stringstream all;
    all << in.rdbuf();
    cout << '[' << all.str() << "] ";
    state(all), state(in);
    cout << '\n';
}

void records() {
    struct Record { int id; double score; } r;
    fstream f("records", ios::in | ios::out | ios::binary | ios::trunc);
    for (int i = 0; i < 4; i++) r = {i, i * 1.5}, f.write((char*)&r, sizeof r);
    streampos size = f.tellp();
    f.seekp(2 * sizeof r);
    r = {9, 9.5};
    f.write((char*)&r, sizeof r).flush();
    cout << size << ' ' << f.tellg() << ':';
    for (f.seekg(0); f.read((char*)&r, sizeof r);) cout << ' ' << r.id << '=' << r.score;
    cout << ' ' << f.tellg() << ' ' << f.tellp() << ' ';
    f.clear();
    f.seekg(-(streamoff)sizeof r, ios::end).read((char*)&r, sizeof r);
    cout << r.id << ' ';
    state(f.seekg(-1));
    cout << '\n';
}

void modes() {
    const ios::openmode bits[] = {ios::in, ios::out, ios::app, ios::trunc, ios::ate};
    for (int set = 0; set < 32; set++) {
        ofstream("text") << "abcdef";
        ios::openmode mode = ios::binary;
        for (int i = 0; i < 5; i++)
            if (set >> i & 1) mode |= bits[i];
        fstream f("text", mode);
        cout << set << ' ' << f.is_open() << ' ' << f.tellg() << ' ';
        f << 'x' << 12;
        state(f), f.clear();
        cout << f.seekg(1).get() << ' ';
        state(f), f.close();
        show("text");
    }
    ofstream("text", ios::in) << "patch";
    ifstream in("text", ios::ate);
    cout << in.tellg() << ' ';
    in.seekg(2);
    cout << in.rdbuf() << '\n';
}

void closed() {
    int n = 7;
    string word;
    ifstream in;
    state(in), state(in >> n);
    in.open("text"), state(in);
    in.open("text"), state(in), in.clear();
    in.close(), state(in);
    state(getline(in, word)), in.clear();
    cout << in.peek() << ' ' << in.tellg() << ' ', in.clear();
    in.close(), state(in);
    ofstream out;
    state(out << n), out.clear();
    state(out << 'c'), out.clear();
    state(out.write("ab", 2)), state(out << endl);
    cout << n << '\n';
}

void strings() {
    ostringstream out("hello", ios::ate);
    out << '!';
    cout << out.tellp() << ' ';
    out.seekp(0) << 'J';
    out.seekp(-1, ios::end) << "??";
    state(out.seekp(50));
    stringstream both("1 2"), fixed("1 2", ios::in);
    both.seekp(2) << 34;
    state(fixed << 5);
    cout << out.str() << ' ' << both.tellg() << ' ' << both.tellp() << ' ' << both.rdbuf() << '\n';
}

void flags() {
    ostringstream out;
    out.setf(ios::hex);
    out << -31 << ' ';
    out.unsetf(ios::dec);
    out << 31 << ' ' << setiosflags(ios::oct) << 31 << dec;
    out << setiosflags(ios::left) << setw(3) << 1 << setiosflags(ios::right) << setw(3) << 2 << setw(3) << 'c';
    out << internal << setiosflags(ios::left) << setw(4) << -3;
    istringstream in("10 0x10 010 10");
    int a, b, c, d;
    in >> setiosflags(ios::hex) >> a >> setbase(0) >> b >> c >> d;
    cout << out.str() << ' ' << a << ' ' << b << ' ' << c << ' ' << d << '\n';
}

int main() {
    records();
    modes();
    closed();
    strings();
    flags();
    string name = "t-ext";
    name.erase(remove(name.begin(), name.end(), '-'), name.end());
    cout << std::rename(name.c_str(), "other") << std::remove("other") << ifstream("other").is_open() << '\n';
}
