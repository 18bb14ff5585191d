package oneply.app.cli.serve;

import java.util.List;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.report.Numbers;
import oneply.app.report.Table;
import oneply.app.server.access.Accounts;
import oneply.lab.fault.BadInputException;
import oneply.store.accounts.Member;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The accounts of a public server. A change holds at once, also for a server that is running. */
@Command(
        name = "users",
        description = "Manage who can sign in to a public server, and what they may spend.",
        footerHeading = "%nExamples:%n",
        footer = {"  oneply users add alice --cap 5", "  oneply users cap alice none"},
        subcommands = {
            UsersCommand.Add.class,
            UsersCommand.Listing.class,
            UsersCommand.Cap.class,
            UsersCommand.NewPassword.class,
            UsersCommand.Remove.class
        })
public final class UsersCommand {
    private static String cap(Member member) {
        return member.capUsd() == null ? "no cap" : "a cap of " + Numbers.dollars(member.capUsd());
    }

    /** Changes one account, and prints it. */
    abstract static class OneUser extends LabCommand {
        @Parameters(index = "0", paramLabel = "NAME", description = "The account's name.")
        String name;

        abstract Member change(Accounts accounts, Terminal terminal);

        abstract String told(Member member);

        @Override
        protected final int run(Laboratory lab, Terminal terminal) {
            Member member = change(lab.accounts(), terminal);
            terminal.result(member, () -> told(member));
            return ExitStatus.DONE;
        }
    }

    @Command(
            name = "add",
            description = "Make an account.",
            footerHeading = "%nExample:%n",
            footer = "  oneply users add alice --cap 5")
    static final class Add extends OneUser {
        @Mixin
        private PasswordOption password;

        @Option(
                names = {"--cap", "--max-cost"},
                paramLabel = "USD",
                description = "The most that it may spend in all. Default: no cap.")
        private @Nullable Double capUsd;

        @Override
        Member change(Accounts accounts, Terminal terminal) {
            return accounts.add(name, capUsd, () -> password.read(terminal));
        }

        @Override
        String told(Member member) {
            return "Added " + member.name() + ", with " + cap(member) + ".";
        }
    }

    @Command(
            name = "cap",
            description = "Change the most that an account may spend in all.",
            footerHeading = "%nExample:%n",
            footer = "  oneply users cap alice 20")
    static final class Cap extends OneUser {
        @Parameters(index = "1", paramLabel = "USD|none", description = "What it has spent so far counts towards this.")
        private String amount;

        @Override
        Member change(Accounts accounts, Terminal terminal) {
            try {
                return accounts.setCap(name, amount.equals("none") ? null : Double.valueOf(amount));
            } catch (NumberFormatException e) {
                throw new BadInputException("a cap is an amount of US dollars, or none, not " + amount, e);
            }
        }

        @Override
        String told(Member member) {
            return member.name() + " has " + cap(member) + ", and has spent " + Numbers.dollars(member.spentUsd())
                    + ".";
        }
    }

    @Command(
            name = "password",
            description = "Give an account a new password, and sign it out everywhere.",
            footerHeading = "%nExample:%n",
            footer = "  oneply users password alice")
    static final class NewPassword extends OneUser {
        @Mixin
        private PasswordOption password;

        @Override
        Member change(Accounts accounts, Terminal terminal) {
            return accounts.setPassword(name, () -> password.read(terminal));
        }

        @Override
        String told(Member member) {
            return member.name() + " has a new password, and is signed out.";
        }
    }

    @Command(
            name = "remove",
            description = "Remove an account and sign it out. Its runs stay.",
            footerHeading = "%nExample:%n",
            footer = "  oneply users remove alice")
    static final class Remove extends OneUser {
        @Override
        Member change(Accounts accounts, Terminal terminal) {
            return accounts.remove(name);
        }

        @Override
        String told(Member member) {
            return "Removed " + member.name() + ".";
        }
    }

    @Command(name = "list", description = "Show the accounts, with their caps and spending.")
    static final class Listing extends LabCommand {
        @Override
        protected int run(Laboratory lab, Terminal terminal) {
            List<Member> members = lab.accounts().list();
            Table table = new Table("name", "spent", "cap", "added").numeric(1, 2);
            members.forEach(member -> table.row(
                    member.name(),
                    Numbers.dollars(member.spentUsd()),
                    Numbers.dollars(member.capUsd()),
                    member.createdAt().toString()));
            terminal.result(
                    members,
                    () -> members.isEmpty()
                            ? "There are no accounts. Make one with: oneply users add NAME"
                            : table.text());
            return ExitStatus.DONE;
        }
    }
}
