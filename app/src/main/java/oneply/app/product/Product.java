package oneply.app.product;

import java.io.File;
import java.net.URISyntaxException;
import java.util.Objects;
import oneply.lab.run.Event;

/** Which program this is. */
public final class Product {
    private Product() {}

    public static String version() {
        return Objects.requireNonNullElse(Product.class.getPackage().getImplementationVersion(), "development");
    }

    /** Differs between two builds of one version, such as before and after a change to a metric. */
    public static String build() {
        return version() + "/" + builtAt(Product.class) + "/" + builtAt(Event.class);
    }

    private static long builtAt(Class<?> member) {
        try {
            return new File(member.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .lastModified();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
