import java.io.*;
import java.lang.reflect.*;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Given CLASS METHOD TYPE, reads T and T numbers, and prints what the method returns for each. With
 * --print behind those, it shows what the method prints instead.
 */
class DivisorGameDriver {
  public static void main(String[] args) throws Exception {
    java.util.Scanner all = new java.util.Scanner(System.in).useDelimiter("\\A");
    java.util.StringTokenizer input = new java.util.StringTokenizer(all.next());
    boolean showing = args.length > 3;
    OutputStream nowhere = new OutputStream() {
      public void write(int ignored) {}
    };
    PrintStream answers =
        new PrintStream(new BufferedOutputStream(showing ? nowhere : System.out), false, "UTF-8");
    System.setOut(new PrintStream(showing ? System.out : nowhere, true, "UTF-8"));
    Class<?> owner = Class.forName(args[0]);
    Method method =
        Arrays.stream(owner.getDeclaredMethods())
            .filter(each -> each.getName().equals(args[1]) && each.getParameterCount() == 1)
            .filter(each -> args[2].endsWith(each.getParameterTypes()[0].getSimpleName()))
            .findFirst()
            .get();
    method.setAccessible(true);
    int count = Integer.parseInt(input.nextToken());
    try {
      while (input.hasMoreTokens()) {
        if (showing) System.out.println("[[call]]");
        Object object = Modifier.isStatic(method.getModifiers()) ? null : create(owner);
        Object value = method.invoke(object, number(input.nextToken(), args[2]));
        char kind = value instanceof CharSequence || value instanceof Character ? '"' : '=';
        if (method.getReturnType() == void.class) value = "void";
        answers.append("[[").append(kind).append(String.valueOf(value)).append("]]\n");
        if (count <= 10000) answers.flush();
      }
    } catch (InvocationTargetException thrown) {
      System.err.println(thrown.getCause());
      Arrays.stream(thrown.getCause().getStackTrace())
          .filter(frame -> !frame.getClassName().matches(".*\\.reflect\\..*|DivisorGameDriver"))
          .limit(8)
          .forEach(frame -> System.err.println("\tat " + frame));
      answers.flush();
      System.exit(1);
    }
    answers.flush();
  }

  static Object create(Class<?> type) throws Exception {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getEnclosingClass();
    Constructor<?> constructor =
        isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
  }

  static Object number(String text, String type) {
    if (type.endsWith("BigInteger")) return new BigInteger(text);
    if (type.matches("int|Integer")) return Integer.valueOf(text);
    if (type.equals("short")) return Short.valueOf(text);
    if (type.equals("byte")) return Byte.valueOf(text);
    return Long.valueOf(text);
  }
}
