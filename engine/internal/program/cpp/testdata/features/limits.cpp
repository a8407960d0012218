#include <cfloat>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <limits>
using namespace std;

#define SHOW(e) cout << #e << " = " << (e) << '\n'

int main() {
    SHOW(CHAR_BIT);
    SHOW(CHAR_MIN);
    SHOW(UCHAR_MAX);
    SHOW(SHRT_MAX);
    SHOW(INT_MAX);
    SHOW(INT_MIN);
    SHOW(INT_MAX + 1LL);
    SHOW(UINT_MAX);
    SHOW(UINT_MAX + 1);
    SHOW(LONG_MAX);
    SHOW(LLONG_MAX);
    SHOW(LLONG_MIN);
    SHOW(ULLONG_MAX);
    SHOW(INT32_MAX);
    SHOW(INT64_MIN);
    SHOW(SIZE_MAX);
    SHOW(RAND_MAX);
    SHOW(FLT_MAX);
    SHOW(DBL_MAX);
    SHOW(DBL_MIN);
    SHOW(DBL_EPSILON);
    SHOW(numeric_limits<int>::max());
    SHOW(numeric_limits<int>::min());
    SHOW(numeric_limits<int>::digits);
    SHOW(numeric_limits<unsigned>::max());
    SHOW(numeric_limits<long long>::max() / 2);
    SHOW(numeric_limits<streamsize>::max());
    SHOW(numeric_limits<double>::min());
    SHOW(numeric_limits<double>::lowest());
    SHOW(numeric_limits<double>::infinity());
    SHOW(numeric_limits<float>::epsilon());
}
