/** LeetCode provides this class. It is compiled only for a file that has no Pair of its own. */
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  Pair(K key, V value) { super(key, value); }
}
