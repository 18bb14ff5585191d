/** The OpenAPI document, derived from the routes, the records and the settings. */
@NullMarked
package oneply.app.http.openapi;

import org.jspecify.annotations.NullMarked;
