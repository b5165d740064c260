package org.perceptron4j.io;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.perceptron4j.core.Column;
import org.perceptron4j.core.Encoding;
import org.perceptron4j.core.Schema;
import org.perceptron4j.core.Source;

/** A schema in a model file. One that is only names stands as {@code featureNames}. */
final class SchemaFormat {
    private SchemaFormat() {}

    /** The model inside a scaler has no names of its own if they are those of the one outside. */
    static void write(JsonWriter json, Schema schema, @Nullable List<String> namesOutside) throws IOException {
        if (!schema.isPlain()) {
            json.flag("named", schema.isNamed());
            json.objects("columns", schema.columns(), column -> {
                json.text("name", column.name());
                json.text("kind", column.kind().name());
                if (column.kind() == Column.Kind.NUMBER) {
                    json.number("fill", column.fill());
                } else {
                    json.texts("values", column.values());
                }
            });
        } else if (!schema.featureNames().equals(namesOutside)) {
            json.texts("featureNames", schema.featureNames());
        }
        json.optional(
                "encoding", Optional.of(schema.encoding()).filter(each -> !each.equals(Encoding.DEFAULT)), encoding -> {
                    json.text("missing", encoding.missing().name());
                    json.texts("missingMarkers", encoding.missingMarkers());
                    json.flag("exactCategories", encoding.exactCategories());
                    json.integer("ngrams", encoding.ngrams());
                    json.flag("unknownCategoriesIgnored", encoding.unknownCategoriesIgnored());
                    json.flag("missingColumnsIgnored", encoding.missingColumnsIgnored());
                });
        json.optional("source", schema.source(), file -> {
            json.texts("header", file.header());
            json.integer("width", file.width());
            json.integer("labelColumn", file.labelColumn());
            json.integers("featureColumns", file.featureColumns().stream().mapToLong(column -> column));
            json.flag("quotes", file.quotes());
            json.text("decimalMark", file.decimalMark());
            json.integer("indexBase", file.indexBase());
        });
    }

    static Schema read(Node model, int dimension, @Nullable List<String> namesOutside) {
        Encoding encoding = model.find("encoding").map(SchemaFormat::encoding).orElse(Encoding.DEFAULT);
        Schema schema = model.has("columns")
                ? Schema.of(
                        model.get("columns").list().stream()
                                .map(SchemaFormat::column)
                                .toList(),
                        model.get("named").flag(),
                        encoding)
                : Schema.of(
                                dimension,
                                namesOutside == null || model.has("featureNames")
                                        ? model.get("featureNames").textList()
                                        : namesOutside)
                        .withEncoding(encoding);
        return model.find("source")
                .map(SchemaFormat::source)
                .map(schema::withSource)
                .orElse(schema);
    }

    private static Column column(Node node) {
        String name = node.get("name").text();
        Column.Kind kind = node.get("kind").choice(Column.Kind.class);
        return kind == Column.Kind.NUMBER
                ? new Column(name, kind, List.of(), node.get("fill").number())
                : new Column(name, kind, node.get("values").textList(), 0);
    }

    private static Encoding encoding(Node node) {
        return new Encoding(
                node.get("missing").choice(Encoding.Missing.class),
                node.get("missingMarkers").textList(),
                node.get("exactCategories").flag(),
                node.get("ngrams").integer(),
                node.get("unknownCategoriesIgnored").flag(),
                node.get("missingColumnsIgnored").flag());
    }

    private static Source source(Node node) {
        return new Source(
                node.get("header").textList(),
                node.get("width").integer(),
                node.get("labelColumn").integer(),
                IntStream.of(node.get("featureColumns").integers()).boxed().toList(),
                node.get("quotes").flag(),
                node.get("decimalMark").text(),
                node.get("indexBase").integer(),
                0,
                List.of());
    }
}
