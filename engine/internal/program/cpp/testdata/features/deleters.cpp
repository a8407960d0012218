#include <bits/stdc++.h>
using namespace std;

struct Item {
    int n = 0;
    virtual ~Item() { cout << '~' << n << ' '; }
};
struct Special : Item {};
struct Tagged {
    char tag = 't';
    void operator()(int* p) const { cout << tag << *p << ' ', delete p; }
};
void drop(int* p) { cout << "drop" << *p << ' ', delete p; }

void unique() {
    unique_ptr<int, Tagged> a(new int(1)), b(new int(2), {'b'}), none;
    a = move(b);
    a.reset(new int(3));
    a.swap(b);
    cout << b.get_deleter().tag << !a << ' ';
    auto quietly = [](int* p) { cout << "lambda ", delete[] p; };
    unique_ptr<int[], decltype(quietly)> row(new int[2]{4, 5}, quietly);
    cout << row[1] << ' ';
    row = nullptr;
    unique_ptr<int, void (*)(int*)> c(new int(6), drop);
    unique_ptr<int, function<void(int*)>> d(new int(7), drop);
    unique_ptr<char, void (*)(void*)> text((char*)malloc(4), &free);
    unique_ptr<FILE, int (*)(FILE*)> file(fopen("scratch", "w"), fclose);
    unique_ptr<Item, default_delete<Item>> item(new Item);
    shared_ptr<int> taken = move(c);
}

void shared() {
    string label = "last";
    weak_ptr<Item> watcher;
    {
        shared_ptr<Item> a(new Special, [label](Special* p) { cout << label << ' ', delete p; }), b = a;
        watcher = a;
        a.reset();
        cout << watcher.lock().use_count() << ' ';
    }
    cout << watcher.lock().use_count() << ' ';
    shared_ptr<int> n(new int(1), drop), guard(nullptr, [](int*) { cout << "guard "; }), copy = guard;
    n.reset(new int(2), Tagged());
    cout << copy.use_count() << ' ';
    shared_ptr<Item[]> items(new Item[2]);
    shared_ptr<int> old(new int[3], default_delete<int[]>());
    auto zeros = make_shared<int[]>(3);
    items[1].n = zeros[2];
    cout << items[1].n << ' ';
}

int main() {
    unique();
    cout << '\n';
    shared();
}
