package oneply.app.http;

import oneply.lab.setting.Setting;

/** One page of a long list. */
record Paging(
        @Setting(help = "Pass over so many.", byDefault = "0", min = 0)
        long offset,

        @Setting(help = "The size of the page.", byDefault = "50", min = 0, max = 200)
        int limit) {}
