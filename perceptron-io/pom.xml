<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.perceptron4j</groupId>
    <artifactId>perceptron-parent</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>perceptron-io</artifactId>

  <name>perceptron4j io</name>
  <description>Model files: readable JSON that gives the same bits back.</description>

  <properties>
    <module.name>org.perceptron4j.io</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.perceptron4j</groupId>
      <artifactId>perceptron-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>${jackson.version}</version>
    </dependency>
  </dependencies>
</project>
