package org.perceptron4j.examples;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.perceptron4j");

    @ParameterizedTest
    @CsvSource({"core, core", "datasets, core", "metrics, core", "io, core", "plot, core|metrics"})
    void importsPointTowardCore(String module, String allowed) {
        noClasses()
                .that()
                .resideInAPackage("org.perceptron4j." + module + "..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.perceptron4j\\.(?!(" + module + "|" + allowed + ")\\.).*")
                .check(ALL);
    }

    @Test
    void noPackagesImportEachOtherInACircle() {
        slices().matching("org.perceptron4j.(**)").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void examplesUseOnlyWhatUsersCan() {
        noClasses()
                .that()
                .resideInAPackage("..examples..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.perceptron4j..internal..")
                .check(ALL);
    }

    @Test
    void noPublicSignatureShowsAnInternalType() {
        assertThat(ALL.stream()
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC)
                                && !type.getPackageName().contains("internal"))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)))
                .isNotEmpty()
                .noneMatch(member -> member.getDescriptor().contains("/internal/"));
    }
}
