package oneply.e2e;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.Position;

/** A mouse or a finger over the page's board, with White or Black at the bottom. */
record BoardHands(Page page, boolean whiteBelow) {
    /** Clicks the squares in turn. */
    void click(String... squares) {
        for (String square : squares) {
            pointAt(square);
            page.mouse().down();
            page.mouse().up();
        }
    }

    void drag(String from, String to) {
        pointAt(from);
        page.mouse().down();
        pointAt(to);
        page.mouse().up();
    }

    void tap(String... squares) {
        page.locator(".board").scrollIntoViewIfNeeded();
        for (String square : squares) {
            Position centre = centreOf(square);
            page.touchscreen().tap(centre.x, centre.y);
        }
    }

    private void pointAt(String square) {
        Position centre = centreOf(square);
        page.mouse().move(centre.x, centre.y);
    }

    private Position centreOf(String square) {
        BoundingBox board = page.locator(".board").boundingBox();
        int column = whiteBelow ? square.charAt(0) - 'a' : 'h' - square.charAt(0);
        int row = whiteBelow ? '8' - square.charAt(1) : square.charAt(1) - '1';
        return new Position(board.x + (column + 0.5) * board.width / 8, board.y + (row + 0.5) * board.height / 8);
    }
}
