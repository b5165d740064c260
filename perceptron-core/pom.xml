<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.perceptron4j</groupId>
    <artifactId>perceptron-parent</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>perceptron-core</artifactId>

  <name>perceptron4j core</name>
  <description>Datasets, the perceptron and its family, models and training listeners.</description>

  <properties>
    <module.name>org.perceptron4j.core</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-ddense</artifactId>
      <version>${ejml.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>${slf4j.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Names of local variables would add a tenth to the jar. -->
          <debuglevel>source,lines</debuglevel>
          <compilerArgs>
            <arg>--add-modules=jdk.incubator.vector</arg>
            <!-- The only way on JDK 17 to quiet the note that the module is incubating. -->
            <arg>-Xlint:none</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
