// What every program here starts with. The seed comes from the input.
#include <bits/stdc++.h>
using namespace std;

unsigned long state = *istream_iterator<int>(cin);

unsigned long bits() {
  state = state * 6364136223846793005 + 1442695040888963407;
  return state ^ state >> 32;
}

// A number from 0 to just under the limit.
int draw(int limit) { return (bits() >> 33) % limit; }

string drawText(int longest, const char* letters = "abc") {
  string text;
  for (int left = draw(longest + 1); left > 0; left--) text += letters[draw(strlen(letters))];
  return text;
}

template <class A, class B> ostream& operator<<(ostream& out, const pair<A, B>& p) { return out << p.first << ':' << p.second; }

template <class C> void show(const C& items) {
  cout << " |";
  for (const auto& item : items) cout << ' ' << item;
  cout << '\n';
}

// Each is printed before it is done, so that a line that differs names its cause.
#define OPERATION(number, ...) \
  case number: cout << #__VA_ARGS__ << ' '; __VA_ARGS__; break;
#define QUERY(number, ...) OPERATION(number, cout << (__VA_ARGS__))
