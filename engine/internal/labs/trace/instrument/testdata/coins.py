def main():
    n, k = map(int, input().split())
    coin = [int(input()) for _ in range(n)]
    dp = [0] + [10001] * k
    tries = 0
    for c in coin:
        for j in range(c, k + 1):
            tries += 1
            dp[j] = min(dp[j],
                        dp[j - c] + 1)
    print(dp[-1] if dp[-1] < 10001 else -1, end="")


if __name__ == "__main__":
    main()
