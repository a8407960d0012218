#include <bits/stdc++.h>
using namespace std;

struct Loud {
    int id;
    Loud(int id) : id(id) {}
    Loud(const Loud& other) : id(other.id) { cout << "copy "; }
    Loud(Loud&& other) : id(other.id) { cout << "move "; }
    ~Loud() { cout << "end" << id << ' '; }
};
struct Row { Loud cells[1]; };
struct View { const string& name; const int& size; initializer_list<int> marks; };
struct Delegating {
    Loud part;
    Delegating() : part(10) {}
    Delegating(int) : Delegating() { throw 1; }
};
class Hidden : exception {};

string word() { return "word"; }
int same(int n) { return n; }
Loud pass(Loud&& given) { return given; }

int main() {
    {
        View first{word(), same(1), {same(2), same(3)}}, second{"other", same(4), {same(5)}};
        const string& cast = static_cast<const string&>(word());
        const Loud& cell = Row{{6}}.cells[0];
        cout << first.name << first.size << *first.marks.begin() << second.size << cast << cell.id << ' ';
    }
    pass(Loud(7));
    Loud outer(8);
    try { Loud inner(9); throw inner; } catch (Loud&) {}
    try { throw outer; } catch (Loud&) {}
    try { throw Hidden(); } catch (exception&) { cout << "base "; } catch (...) { cout << "any "; }
    try { throw &outer; } catch (void*) { cout << "pointer "; }
    try { throw nullptr; } catch (int*) { cout << "null "; }

    try { Delegating d(1); } catch (int) { cout << "caught "; }
    cout << (Loud(0).id || Loud(11).id) << (Loud(12).id ? Loud(Loud(13).id + 1).id : 0);

    auto shared = make_shared<int>(1);
    tuple<shared_ptr<int>, unique_ptr<int>> owners(move(shared), make_unique<int>(2));
    function<int(int)> none;
    function<long(int)> wider = none;
    cout << !shared << get<0>(owners).use_count() << *get<1>(owners) << !wider << '\n';
}
