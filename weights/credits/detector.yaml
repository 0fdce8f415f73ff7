- name: PlantDoc
  credit: Singh, Jain, Jain, Kayal, Kumawat and Batra, 2019
  licence: CC BY 4.0
- name: Plant Pathology 2021
  credit: Thapa, Zhang, Snavely, Belongie and Khan. Leaf boxes are model-labelled
  licence: not stated in the copy used
- name: ATLDSD
  credit: Feng and Chao, 2022. Outlines of the leaves that it has no mask for are model-labelled
  licence: reported as CC BY-NC-SA 4.0, not confirmed at the source
- name: COCO, for photos with no leaf
  credit: Lin et al., 2014, and each photo's photographer on Flickr
  licence: Creative Commons, some non-commercial
