package oneply.cluster;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Hands a task to the one worker of this executor. The worker's class loader sees the JDK and oneply's jars, and none of
 * Spark's, so each side keeps its own Jackson and zstd. Only strings pass between them.
 *
 * @param workerClass a {@code UnaryOperator<String>}, made from {@code setup} and {@code threads}
 */
record Work(String workerClass, List<String> jars, String setup, int threads) implements Function<String, String> {
    private static @Nullable UnaryOperator<String> worker;

    @Override
    public String call(String task) throws ReflectiveOperationException, MalformedURLException {
        UnaryOperator<String> ready = worker(this);
        Thread thread = Thread.currentThread();
        ClassLoader sparks = thread.getContextClassLoader();
        // Some libraries look classes up through the thread.
        thread.setContextClassLoader(ready.getClass().getClassLoader());
        try {
            return ready.apply(task);
        } finally {
            thread.setContextClassLoader(sparks);
        }
    }

    @SuppressWarnings("unchecked")
    private static synchronized UnaryOperator<String> worker(Work work)
            throws ReflectiveOperationException, MalformedURLException {
        if (worker == null) {
            URL[] urls = new URL[work.jars.size()];
            for (int i = 0; i < urls.length; i++) {
                urls[i] = new File(SparkFiles.get(work.jars.get(i))).toURI().toURL();
            }
            worker = (UnaryOperator<String>) new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())
                    .loadClass(work.workerClass)
                    .getConstructor(String.class, int.class)
                    .newInstance(work.setup, work.threads);
        }
        return worker;
    }
}
