#include <functional>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int main() {
    map<string, int> m = {{"pear", 3}, {"apple", 1}};
    SHOW(m["pear"]);
    SHOW(m.size());
    SHOW(m["fig"]);
    SHOW(m.size());
    SHOW(++m["kiwi"]);
    SHOW(m.at("apple") += 5);
    SHOW(m.insert({"pear", 9}).second);
    SHOW(m.insert(make_pair("lime", 4)).second);
    SHOW(m.insert(pair<string, int>("date", 2)).first->first);
    SHOW(m.emplace("pear", 9).first->second);
    SHOW(m.try_emplace("plum", 7).second);
    SHOW(m.insert_or_assign("pear", 8).first->second);
    SHOW(m.count("nut"));
    SHOW(m.contains("fig"));
    SHOW(m.find("nut") == m.end());
    SHOW((*m.find("lime")).second);
    SHOW(m.begin()->first);
    SHOW(m.rbegin()->first);
    SHOW(m.lower_bound("g")->first);
    SHOW(m.upper_bound("kiwi")->first);
    SHOW(m.erase("fig"));
    int& kept = m["lime"];
    for (map<string, int>::iterator it = m.begin(); it != m.end();) {
        if (it->second % 2) it = m.erase(it);
        else (it++)->second *= 10;
    }
    SHOW(kept);
    for (const pair<const string, int>& entry : m) cout << "left " << entry.first << " = " << entry.second << '\n';
    vector<pair<string, int>> entries(m.begin(), m.end());
    SHOW(entries[1].first);
    auto copy = m;
    SHOW(copy == m);
    m.clear();
    SHOW(m.empty());
    SHOW(copy.size());
    map<int, char, greater<int>> descending = {{1, 'a'}, {2, 'b'}};
    SHOW(descending.begin()->second);
    map<int, vector<int>> groups;
    for (int i = 0; i < 7; i++) groups[i % 3].push_back(i);
    SHOW(groups[0].back());
    map<char, map<int, set<string>>> nested;
    nested['a'][1].insert("x");
    SHOW(nested['a'][1].size());
    map<pair<int, int>, bool> seen;
    seen[{1, 2}] = true;
    SHOW(seen[make_pair(1, 2)]);
    SHOW(seen[make_pair(2, 1)]);
}
