#include <algorithm>
#include <functional>
#include <iostream>
#include <vector>
using namespace std;

const int& larger(const int& a, const int& b) { return max(a, b); }
template <class T> const T& largest(const T& a, const T& b, const T& c) { return max(max(a, b), c); }

int main() {
    int a = 3, b = 8, c = 5;
    const int& low = min(a, b);
    auto& high = max(a, b);
    const int& turned = min(a, b, greater<int>());
    const long& converted = max(a, b);
    a = 10, b = 1;
    cout << low << ' ' << high << ' ' << turned << ' ' << converted << '\n';
    cout << larger(a, b) << ' ' << largest(b, c, a) << ' ' << (&max(b, c) == &c) << '\n';

    vector<double> v = {2.5, 2.5, 1};
    int i = 0;
    const double& first = max(v[i++], v[1]);
    const_cast<double&>(first) = 7;
    cout << v[0] << ' ' << v[1] << ' ' << i << '\n';
}
