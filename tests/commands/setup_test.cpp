// scripts/setup.sh, with stand-ins for the package managers, and what the built program loads.
#include "commands/fixture.hpp"

namespace commands {
namespace {

class Setup : public Command {
protected:
    void tool(const std::string& name, const std::string& script) const {
        std::filesystem::permissions(folder.write(name, "#!/bin/bash\n" + script), std::filesystem::perms::owner_all);
    }

    // With only the test's tools, and a few of the system's, on the path.
    [[nodiscard]] Outcome setUp(const std::string& line) const {
        folder.write("root/environment.yml", base::readFile(support::projectRoot() / "environment.yml", 1 << 16));
        return support::runProgram(
            {"bash", "-c",
             "set -euo pipefail; mkdir -p bin; ln -sf $(type -P cmp rm sed find mkdir touch true) bin; PATH=$PWD/bin\n"
             "unset MAMBA_EXE CONDA_EXE; source \"$1\"; " +
                 line,
             "bash", support::projectRoot() / "scripts/setup.sh"},
            folder.path());
    }
};

TEST_F(Setup, FindsAManagerThatIsAShellFunctionAndAsksOnlyCondaForge) {
    tool(
        "some where/conda",
        "printf '%s\\n' \"$@\" >asked; mkdir -p root/.env/{bin,lib/gcc/a/b}; touch root/.env/{bin/a.cfg,lib/gcc/a/b/specs}");
    EXPECT_THAT(setUp("install_group root program").errors, HasSubstr("micromamba, mamba or conda is needed"));
    for (const std::string variable : {"MAMBA_EXE", "CONDA_EXE"}) {
        const Outcome outcome = setUp("rm -rf asked root/.env; conda() { false; }; " + variable +
                                      "='some where/conda'; install_group root program");
        ASSERT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_THAT(folder.read("asked"), testing::AllOf(StartsWith("create\n--yes\n"),
                                                         HasSubstr("--override-channels\n--channel\nconda-forge\ngxx"),
                                                         HasSubstr("\ncmake>=3.28\n"), testing::Not(HasSubstr("clang")),
                                                         testing::Not(HasSubstr("gtest"))));
    }
    const std::string manager = "MAMBA_EXE='some where/conda'; missing_packages() { :; }; rm asked; set_up root ";
    EXPECT_EQ(setUp(manager + "tests").status, 0);
    EXPECT_THAT(folder.read("asked"), testing::AllOf(StartsWith("install\n"), HasSubstr("conda-forge\ngtest"),
                                                     testing::Not(HasSubstr("clang"))));
    EXPECT_EQ(setUp(manager + "tests").status, 0);
    EXPECT_FALSE(base::fileExists(folder / "asked"));
}

TEST_F(Setup, AMissingChineseFontTurnsNobodyAway) {
    tool("bin/sudo", "exit 1");
    tool("bin/apt-get", "exit 100");
    const Outcome outcome = setUp("missing_packages() { echo fonts-wqy-microhei; }; install_system_packages");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("Chinese text needs a font"));
    EXPECT_EQ(setUp("missing_packages() { echo libstb-dev; }; install_system_packages").status, 1);
}

TEST_F(Setup, TheBuiltProgramLendsTheDriverNothingOfItsKind) {
    const Outcome outcome = shell("LD_DEBUG=libs fbmlab render fbm --size 1x1 -o a.png 2>&1 | grep 'calling init'");
    EXPECT_THAT(outcome.output, testing::ContainsRegex("lib(EGL|LLVM)"));
    EXPECT_THAT(outcome.output, testing::Not(HasSubstr("/.env/")));
    EXPECT_THAT(shell("ls \"$1/lib\"").output, testing::Not(testing::ContainsRegex("lib(E?GL|X|xcb|drm|LLVM)")));
}

} // namespace
} // namespace commands
