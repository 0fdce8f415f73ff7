- name: PlantDoc
  credit: Singh, Jain, Jain, Kayal, Kumawat and Batra, 2019
  licence: CC BY 4.0
- name: Plant Pathology 2021
  credit: Thapa, Zhang, Snavely, Belongie and Khan. Leaf outlines are model-labelled
  licence: not stated in the copy used
- name: ATLDSD
  credit: Feng and Chao, 2022. Outlines of the leaves that it has no mask for are model-labelled
  licence: reported as CC BY-NC-SA 4.0, not confirmed at the source
