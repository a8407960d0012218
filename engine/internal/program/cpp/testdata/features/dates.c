#include <stdio.h>
#include <time.h>

void show(struct tm* date) {
    printf("%d-%02d-%02d %02d:%02d:%02d", date->tm_year + 1900, date->tm_mon + 1, date->tm_mday, date->tm_hour, date->tm_min, date->tm_sec);
    printf(", day %d of the week and %d of the year\n", date->tm_wday, date->tm_yday);
}

int main(void) {
    time_t moments[] = {0, -1, 951868799, 1709164800, 4107542400, -5000000000};
    for (int i = 0; i < 6; i++) show(gmtime(&moments[i]));
    struct tm past_its_month = {.tm_year = 107, .tm_mon = 13, .tm_mday = 45, .tm_hour = 12, .tm_isdst = -1};
    mktime(&past_its_month);
    show(&past_its_month);
}
