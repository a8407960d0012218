#include <iostream>
#include <map>
#include <string>
#include <string_view>
using namespace std;

int main() {
    string text = "hello world";
    string_view whole = text, word = whole.substr(6, 3);
    text[0] = 'j', text[6] = 'c';
    cout << "it sees changes: " << whole << ' ' << word << ' ' << (whole.data() == text.data()) << '\n';
    cout << "it has no final zero: " << word.data() << '\n';
    cout << "searches: " << whole.find(word) << ' ' << text.rfind(word) << ' ' << whole.find_first_of("or") << '\n';
    cout << "comparisons: " << (word == "cor") << (text == whole) << (word < text) << (whole != word) << '\n';
    word.remove_prefix(1), whole.remove_suffix(6);
    string copy(word);
    copy += whole;
    cout << "to a string: " << copy << '\n';
    map<string_view, int> counts;
    for (string_view key : {"b", "a", "b"}) counts[key]++;
    for (auto [key, count] : counts) cout << key << count << '\n';
}
