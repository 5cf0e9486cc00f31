// Inside Solution, above its last }.
public static void main(String[] a) {
  for (int n = 1; n <= 30; n++) {
    Solution s = new Solution();
    boolean wins = s.divisorGame(n);
    System.out.println(wins);
  }
}
