#include <iostream>
#include <memory>
#include <utility>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

struct Item {
    int id;
    unique_ptr<Item> next;
    Item(int id) : id(id) {}
    virtual ~Item() { cout << "free " << id << '\n'; }
    virtual int weight() const { return 1; }
};

struct Heavy : Item {
    Heavy(int id) : Item(id) {}
    int weight() const override { return 50; }
};

void consume(unique_ptr<Item> item) { cout << "consume " << item->id << '\n'; }

int main() {
    unique_ptr<Item> a = make_unique<Item>(1);
    SHOW(a->id);
    SHOW((*a).weight());
    unique_ptr<Item> b = move(a);
    SHOW(a == nullptr);
    SHOW(b.get()->id);
    b.reset(new Item(2));
    Item* raw = b.release();
    SHOW(bool(b));
    consume(unique_ptr<Item>(raw));
    a = make_unique<Item>(3);
    a->next = make_unique<Heavy>(4);
    a = move(a->next);
    SHOW(a->weight());
    a = nullptr;
    auto numbers = make_unique<int[]>(3);
    numbers[1] = 6;
    SHOW(numbers[0] + numbers[1]);
    vector<unique_ptr<Item>> items;
    items.push_back(make_unique<Item>(5));
    items.emplace_back(new Heavy(6));
    SHOW(items[1]->weight());
    items.pop_back();
    items.clear();
    shared_ptr<Item> owner = make_shared<Heavy>(7);
    weak_ptr<Item> watcher = owner;
    {
        auto second = owner;
        SHOW(owner.use_count());
        SHOW(second == owner);
    }
    SHOW(owner.use_count());
    SHOW(watcher.lock()->id);
    SHOW(dynamic_pointer_cast<Heavy>(owner) != nullptr);
    owner.reset();
    SHOW(watcher.expired());
    shared_ptr<Item> last(new Item(8));
    cout << "main ends\n";
}
