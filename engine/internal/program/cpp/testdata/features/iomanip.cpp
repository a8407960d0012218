#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

#define LINE(e) cout << #e << " = [" << e << "]\n"

int main() {
    LINE(setw(5) << 42);
    LINE(setw(4) << 1 << 2);
    LINE(setw(2) << 12345);
    LINE(setw(5) << "ab" << setw(3) << 'c' << setw(3) << string("d"));
    LINE(left << setw(5) << 42 << setw(3) << "x");
    LINE(right << setfill('0') << setw(2) << 7 << ':' << setw(2) << 5);
    LINE(setw(5) << -42);
    LINE(internal << setw(5) << -42 << right << setfill(' '));
    LINE(hex << 255 << ' ' << -1);
    LINE(uppercase << showbase << 255 << nouppercase << noshowbase);
    LINE(oct << 8 << dec << ' ' << 8);
    LINE(showpos << 5 << ' ' << 0.5 << noshowpos);
    LINE(boolalpha << true << ' ' << (1 > 2) << noboolalpha << ' ' << true);
    LINE(setprecision(3) << 3.14159 << ' ' << 1234.5 << ' ' << 2.0);
    LINE(showpoint << 2.0 << noshowpoint);
    LINE(fixed << 3.14159 << ' ' << 2.0 << ' ' << 2);
    LINE(setprecision(0) << 0.5 << ' ' << 1.5 << ' ' << 2.5);
    LINE(setprecision(2) << 2.675 << ' ' << -0.001 << ' ' << 1e15);
    LINE(setw(8) << 3.14159f);
    LINE(scientific << 12345.678);
    LINE(defaultfloat << setprecision(6) << 12345.678);
    cout.precision(4);
    cout.setf(ios::fixed);
    cout << "precision and setf = " << 1.5 << '\n';
    cout.unsetf(ios::fixed);
    cout << "unsetf = " << 1.5 << '\n';
    cout << "precision() = " << cout.precision() << '\n';
    cout << "width and fill = ";
    cout.width(4);
    cout.fill('*');
    cout << 7 << '\n';
}
