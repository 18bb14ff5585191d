package oneply.models.hosted;

import java.net.http.HttpHeaders;

/** A server's whole reply to one post. */
record HttpReply(int statusCode, HttpHeaders headers, String body) {}
